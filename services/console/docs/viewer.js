const { SwaggerUIBundle, SwaggerUIStandalonePreset } = globalThis;
const services = await (await fetch('/docs/services.json')).json();

// A page can call only its own origin, so only the console's routes can be tried out.
const restrictTryItOut = (system) => ({
  statePlugins: {
    spec: { wrapSelectors: { allowTryItOutFor: () => () => system.specSelectors.url() === '/openapi.json' } },
  },
});

/**
 * Adds the token that this tab has stored for the console's pages, unless the user has entered another. It also
 * replaces the example's idempotency key, which would be refused once it had been used with another body.
 */
function completeRequest(request) {
  const { headers } = request;
  const token = sessionStorage.getItem('admin-token');
  if (token !== null) headers.Authorization ??= `Bearer ${token}`;
  if (headers['Idempotency-Key'] === 'example-key')
    headers['Idempotency-Key'] = crypto.getRandomValues(new Uint8Array(12)).toHex();
  return request;
}

/** Gives each order id parameter of the console's document the newest order's id, since no fixed example exists. */
async function addOrderIdExamples(response) {
  if (new URL(response.url, location.href).pathname !== '/openapi.json') return response;
  const orders = await fetch('/api/orders?limit=1', completeRequest({ headers: {} }));
  const orderId = orders.ok ? (await orders.json()).items[0]?.id : undefined;
  const text = JSON.stringify(JSON.parse(response.text), (_key, value) =>
    value?.in === 'path' && value.description?.includes('`POST /orders`')
      ? { ...value, example: orderId }
      : value,
  );
  return { ...response, text, data: text };
}

SwaggerUIBundle({
  dom_id: '#viewer',
  urls: [
    { name: 'console', url: '/openapi.json' },
    ...services.map((name) => ({ name, url: `/docs/${name}/openapi.json` })),
  ],
  presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset],
  plugins: [restrictTryItOut],
  requestInterceptor: completeRequest,
  responseInterceptor: addOrderIdExamples,
  layout: 'StandaloneLayout',
  // By default, Swagger UI sends the document's URL to a validator on the internet.
  validatorUrl: null,
});
