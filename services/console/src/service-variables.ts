import { type ServiceName, serviceNames } from '@backstitch/operator-api';
import { listVariable, urlVariable } from '@backstitch/runtime';
import { z } from 'zod';

export const urlList = listVariable.pipe(z.array(urlVariable));
/** `dns+http://NAME:PORT` stands for one replica at each address of `NAME`. */
const operatorUrlList = listVariable.pipe(
  z
    .array(z.url({ protocol: /^(https?|dns\+http)$/, error: 'must be an http, https or dns+http URL' }))
    .min(1, 'must name a replica'),
);

type VariablePrefix<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Uppercase<Head>}_${VariablePrefix<Tail>}`
  : Uppercase<Name>;

/** Returns the start of the names of the variables of `service`: `gift-wrap` becomes `GIFT_WRAP`. */
export function getVariablePrefix(service: ServiceName): VariablePrefix<ServiceName> {
  return service.toUpperCase().replaceAll('-', '_') as VariablePrefix<ServiceName>;
}

/** Each service has a public URL, such as `ORDER_URL`, and its replicas' `ORDER_OPERATOR_URLS`. */
const requiredVariables = Object.fromEntries(
  serviceNames.map(getVariablePrefix).flatMap((prefix) => [
    [`${prefix}_URL`, urlVariable],
    [`${prefix}_OPERATOR_URLS`, operatorUrlList],
  ]),
) as Record<`${VariablePrefix<ServiceName>}_URL`, typeof urlVariable> &
  Record<`${VariablePrefix<ServiceName>}_OPERATOR_URLS`, typeof operatorUrlList>;

/** The variables with the services' URLs. A shop with Stripe and an SMTP server has no simulated providers. */
export const serviceVariables = {
  ...requiredVariables,
  PROVIDERS_URL: urlVariable.optional(),
  PROVIDERS_OPERATOR_URLS: operatorUrlList.default([]),
};
