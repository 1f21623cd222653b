import { findMisplacedVariables } from '@backstitch/stack/container/misplaced-variables';
import { addedParticipantNames } from '@backstitch/stack/service-ports';
import { expect, it, onTestFinished } from 'vitest';
import { createRepositoryCopy } from '../generator/repository-copy.ts';

it.skipIf(addedParticipantNames.length > 0)('wires a generated participant like Product', async () => {
  const copy = createRepositoryCopy();
  onTestFinished(copy.remove);
  await copy.runCommand('./saga generate participant shipping --before payment');
  copy.writeFile('.env', 'SHIPPING_DB_PASSWORD=secret\nSAGA_SHIPPING_PORT=4011\n');
  copy.writeFile('services.env', 'STRIPE_SECRET_KEY=sk_test_own\nSMTP_URL=smtp://mailpit\n');

  for (const files of ['', '-f docker-compose.yml -f docker-compose.cluster.yml ']) {
    const { services } = JSON.parse(await copy.runCommand(`docker compose ${files}config --format json`));
    const { shipping, product, console, postgres } = services;
    expect(shipping).toEqual({
      ...product,
      command: ['shipping'],
      ports: [{ ...product.ports[0], target: 3011, published: '4011' }],
      environment: {
        ...product.environment,
        PORT: '3011',
        PORT_BEFORE_SERVICES_ENV: '3011',
        OPERATOR_PORT: '3012',
        DATABASE_URL: 'postgresql://shipping:secret@postgres/shipping',
      },
    });
    expect(shipping.environment.ALLOWED_HOSTS.split(',')).toContain('shipping');
    expect(postgres.environment.SHIPPING_DB_PASSWORD).toBe('secret');
    expect(console.environment).toMatchObject({
      SHIPPING_URL: 'http://shipping:3011',
      SHIPPING_OPERATOR_URLS: 'http://shipping:3012',
      SUPERVISOR_URLS: expect.stringContaining(',http://shipping:3005,'),
    });
    expect(findMisplacedVariables('console', console.environment)).toEqual([]);
  }
});
