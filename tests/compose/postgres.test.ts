import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { createProject } from './project.ts';

const project = createProject();
const { compose } = project;

// `--pull never` and `--no-build` reuse the image from beforeAll. Otherwise each command would build it again.
const runContainer = (...args) => compose('run', '--rm', '--pull', 'never', ...args);
const runInVolume = (script) => runContainer('--entrypoint', 'bash', 'postgres', '-c', script);
const startPostgres = (env = {}) => project.composeWithEnv(env, 'up', '--wait', '--no-build', 'postgres');

async function runQuery(role, password, database, sql = 'SELECT current_user') {
  const url = `postgresql://${role}:${password}@127.0.0.1/${database}`;
  return (await compose('exec', '-T', 'postgres', 'psql', '-XAt', url, '-c', sql)).stdout.trim();
}

async function expectProvisioned() {
  for (const role of ['order', 'product', 'payment', 'providers'])
    expect(await runQuery(role, role, role)).toBe(role);
  await expect(runQuery('order', 'order', 'payment')).rejects.toThrow('permission denied');
}

beforeAll(() => compose('build', 'postgres'));
afterEach(() => compose('down', '--volumes'));
afterAll(() => project.remove());

it('repairs a volume whose first start was killed during initdb', async () => {
  // The container exits with its PID 1, which kills initdb.
  await runInVolume(
    'bash /etc/backstitch/entrypoint.sh postgres & until [ -s "$PGDATA/PG_VERSION" ]; do :; done',
  );
  await runInVolume('test -e /var/lib/postgresql/initdb-in-progress');
  await startPostgres();
  await expectProvisioned();
});

it('repairs a volume that has a cluster but no roles, and keeps its data when a password changes', async () => {
  await runInVolume('initdb --username=postgres');
  await startPostgres();
  await expectProvisioned();

  await runQuery('order', 'order', 'order', 'CREATE TABLE note AS SELECT 7');
  await compose('kill', 'postgres');
  await startPostgres({ ORDER_DB_PASSWORD: 'rotated' });
  expect(await runQuery('order', 'rotated', 'order', 'TABLE note')).toBe('7');
  await expect(runQuery('order', 'order', 'order')).rejects.toThrow('password authentication failed');
});

it('refuses a volume of another major version, and deletes nothing', async () => {
  const versionFile = '/var/lib/postgresql/17/docker/PG_VERSION';
  await runInVolume(`install -D <(echo 17) ${versionFile}`);
  await expect(runContainer('postgres')).rejects.toThrow('The volume holds data that PostgreSQL cannot open');
  await runInVolume(`test -s ${versionFile}`);
});
