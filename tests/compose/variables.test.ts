import { serviceNames } from '@backstitch/operator-api/components';
import { findMisplacedVariables } from '@backstitch/stack/container/misplaced-variables';
import { addedParticipantNames } from '@backstitch/stack/service-ports';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { documentedVariables } from './documented-variables.ts';
import { createProject } from './project.ts';

const project = createProject();
const SERVICES = [...serviceNames, 'console'];
const SECRET_HOLDERS = {
  GATEWAY_API_KEY: ['payment', 'providers'],
  STRIPE_SECRET_KEY: ['payment'],
  STRIPE_WEBHOOK_SECRET: ['payment'],
  SMTP_URL: ['order'],
};
/** Returns the secrets of `values` as `service` should get them: blank, unless it needs them. */
const getExpectedSecrets = (service, values) =>
  Object.fromEntries(
    Object.entries(SECRET_HOLDERS).map(([name, holders]) => [
      name,
      holders.includes(service) ? values[name] : '',
    ]),
  );

const listVariables = (file) =>
  documentedVariables.filter((variable) => variable.file === file).map(({ name }) => name);
const createValues = (names) => Object.fromEntries(names.map((name) => [name, `value-of-${name}`]));

async function resolveServices(shellEnv = {}) {
  const { stdout } = await project.composeWithEnv(shellEnv, '--profile', '*', 'config', '--format', 'json');
  return JSON.parse(stdout).services;
}

const listRejections = (services) =>
  SERVICES.flatMap((name) => findMisplacedVariables(name, services[name].environment));

beforeEach(() => {
  project.writeFile('.env', '');
  project.writeFile('services.env', '');
  project.writeFile('docker-compose.override.yml', 'services: {}');
});
afterAll(() => project.remove());

it('documents a file for every variable but those of ./saga', () => {
  expect(listVariables(undefined)).toEqual(['SAGA_HOME', 'SAGA_PORT_OFFSET', 'SAGA_CONSOLE_URL']);
  expect(listVariables('services.env')).toEqual(
    expect.arrayContaining(['ADMIN_TOKEN', 'FAULTS', 'GATEWAY_URL']),
  );
});

it('passes every variable of services.env to every service, and each secret only to its users', async () => {
  const values = createValues(listVariables('services.env'));
  project.writeEnvFile('services.env', values);
  const services = await resolveServices();
  for (const name of SERVICES) {
    expect(services[name].environment, name).toMatchObject({
      ...values,
      ALLOWED_HOSTS: `${SERVICES},${values.ALLOWED_HOSTS}`,
      ...getExpectedSecrets(name, values),
    });
  }
  expect(services.prometheus.environment).toMatchObject({
    ADMIN_TOKEN: values.ADMIN_TOKEN,
    ...getExpectedSecrets('prometheus', values),
  });
});

it('applies every variable of docker-compose.override.yml to its one service', async () => {
  const environment = createValues(listVariables('docker-compose.override.yml'));
  expect(environment).toHaveProperty('DATABASE_URL');
  project.writeFile('docker-compose.override.yml', JSON.stringify({ services: { order: { environment } } }));
  const { order, product } = await resolveServices();
  expect(order.environment).toMatchObject(environment);
  expect(JSON.stringify(product)).not.toContain('value-of-');
});

it('rejects by name each variable in services.env that docker-compose.yml overrides', async () => {
  const defaults = await resolveServices({ PORT: '1' });
  expect(listRejections(defaults)).toEqual([]);

  const wiredNames = SERVICES.flatMap((name) => Object.keys(defaults[name].environment));
  const names = new Set([...wiredNames, ...listVariables('docker-compose.override.yml')]);
  // ALLOWED_HOSTS is extended and the secrets are scoped on purpose. The last is not a setting.
  for (const name of ['ALLOWED_HOSTS', ...Object.keys(SECRET_HOLDERS), 'PORT_BEFORE_SERVICES_ENV'])
    names.delete(name);
  const values = createValues([...names]);
  project.writeEnvFile('services.env', values);
  const services = await resolveServices({ PORT: '1' });

  const overriddenNames = [...names].filter((name) =>
    SERVICES.some((service) => services[service].environment[name] !== values[name]),
  );
  expect(overriddenNames).toEqual(expect.arrayContaining(['PORT', 'DATABASE_URL', 'ORDER_URL']));
  const rejectedNames = listRejections(services).map((message) => message.split(':')[0]);
  expect(rejectedNames.sort()).toEqual(overriddenNames.sort());
});

it('accepts a PORT for the console in docker-compose.override.yml', async () => {
  project.writeFile('docker-compose.override.yml', 'services: { console: { environment: { PORT: 8080 } } }');
  const services = await resolveServices();
  expect(services.console.environment.PORT).toBe('8080');
  expect(listRejections(services)).toEqual([]);
});

it('applies every variable of .env', async () => {
  const values = {
    SAGA_PUBLISH_HOST: '127.0.0.2',
    SAGA_PUBLIC_HOST: 'shop.test',
    POSTGRES_PASSWORD: 'root-secret',
  };
  const databases = SERVICES.filter((name) => name !== 'console');
  for (const [index, name] of SERVICES.entries()) values[`SAGA_${name.toUpperCase()}_PORT`] = 4000 + index;
  for (const name of databases) values[`${name.toUpperCase()}_DB_PASSWORD`] = `${name}-secret`;
  const isOfAddedParticipant = (variable) =>
    addedParticipantNames.some((name) => variable.split('_').includes(name.toUpperCase()));
  expect(
    Object.keys(values)
      .filter((variable) => !isOfAddedParticipant(variable))
      .sort(),
  ).toEqual(listVariables('.env').sort());
  project.writeEnvFile('.env', values);

  const services = await resolveServices();
  for (const [index, name] of SERVICES.entries()) {
    expect(services[name].ports).toMatchObject([{ host_ip: '127.0.0.2', published: String(4000 + index) }]);
    expect(services[name].environment.PUBLISHED_HOST).toBe('127.0.0.2');
    expect(JSON.stringify(services[name])).not.toContain('root-secret');
  }
  for (const name of databases) {
    expect(services[name].environment.DATABASE_URL).toContain(`:${name}-secret@`);
    expect(services.postgres.environment[`${name.toUpperCase()}_DB_PASSWORD`]).toBe(`${name}-secret`);
  }
  expect(services.postgres.environment.POSTGRES_PASSWORD).toBe('root-secret');
  expect(services.console.environment.PUBLIC_ORDER_URL).toBe('http://shop.test:4000');
});

it('prefers the shell to services.env for ADMIN_TOKEN, and ignores the shell for addresses', async () => {
  project.writeEnvFile('services.env', { ADMIN_TOKEN: 'from-file' });
  const { payment } = await resolveServices({
    ADMIN_TOKEN: 'from-shell',
    KAFKA_BROKERS: 'other:1',
    HOST: 'other',
  });
  expect(payment.environment).toMatchObject({
    ADMIN_TOKEN: 'from-shell',
    KAFKA_BROKERS: 'kafka:9092',
    HOST: '0.0.0.0',
  });
});

it('passes special characters of a quoted secret unchanged', async () => {
  project.writeFile('services.env', `ADMIN_TOKEN='a$b#c"d'\n`);
  // `config` prints a literal $ as $$.
  expect((await resolveServices()).order.environment.ADMIN_TOKEN).toBe('a$$b#c"d');
});

it('mounts no file of the checkout, whose mode could make it unreadable', async () => {
  const mounts = Object.values(await resolveServices()).flatMap(({ volumes = [] }) => volumes);
  expect(new Set(mounts.map(({ type }) => type))).toEqual(new Set(['volume']));
});

it('resolves the three-broker file, in which services.env still takes effect', async () => {
  const clusterArgs = ['-f', 'docker-compose.cluster.yml', 'config', '--format', 'json'];
  const resolveCluster = async () => JSON.parse((await project.compose(...clusterArgs)).stdout).services;
  const services = await resolveCluster();
  expect(services['kafka-3'].build).toEqual(services.kafka.build);
  expect(services.order.environment).toEqual({
    ...(await resolveServices()).order.environment,
    KAFKA_BROKERS: 'kafka:9092,kafka-2:9092,kafka-3:9092',
  });

  project.writeEnvFile('services.env', { KAFKA_BROKERS: 'other:1' });
  const overridden = await resolveCluster();
  for (const name of SERVICES) expect(overridden[name].environment.KAFKA_BROKERS, name).toBe('other:1');
});
