import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { expect, it } from 'vitest';

/** Runs the project's linter on a temporary tree that holds only `sources`, which are keyed by path. */
function lintSources(sources) {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'backstitch-boundaries-'));
  for (const file of ['biome.json', '.gitignore'])
    cpSync(join(repositoryRoot, file), join(directory.path, file));
  for (const [file, source] of Object.entries(sources)) {
    mkdirSync(dirname(join(directory.path, file)), { recursive: true });
    writeFileSync(join(directory.path, file), source);
  }
  const biome = join(repositoryRoot, 'node_modules/.bin/biome');
  const args = ['lint', '--colors=off', '--max-diagnostics=none', ...Object.keys(sources)];
  return spawnSync(biome, args, { cwd: directory.path, encoding: 'utf8' });
}

const formatImport = (specifier) => `import '${specifier}';\n`;
const createFailureMatcher = (message) => ({ status: 1, stderr: expect.stringContaining(message) });

it.each([
  ['services/order/src/a.ts', '@backstitch/payment', 'Nothing imports a service'],
  ['services/order/src/a.ts', '../../payment/src/domain/payment.ts', 'Nothing imports a service'],
  ['services/order/src/main-with-faults.ts', '@backstitch/payment', 'Nothing imports a service'],
  ['tooling/audit/src/a.ts', '../../../services/order/src/main.ts', 'Nothing imports a service'],
  ['tooling/audit/src/a.ts', '@backstitch/order/src/main.ts', 'Nothing imports a service'],
  ['services/order/src/main.ts', '@backstitch/faults', 'only main-with-faults.ts'],
  ['services/product/src/http/a.ts', '@backstitch/operator-api/components', 'only main-with-faults.ts'],
  ['services/payment/src/a.ts', '../../../tooling/faults/src/index.ts', 'only main-with-faults.ts'],
  ['packages/contracts/src/a.ts', '@backstitch/operator-api', 'only the generic packages'],
  ['packages/contracts/src/a.ts', '../../../tooling/faults/src/index.ts', 'only the generic packages'],
  ['packages/contracts/src/a.ts', '@backstitch/order', 'only the generic packages'],
  ['packages/saga/src/a.ts', '@backstitch/contracts', 'only the generic packages'],
  ['packages/saga/src/a.ts', '../../contracts/src/index.ts', 'only the generic packages'],
  ['packages/saga/src/a.ts', '@backstitch/faults', 'only the generic packages'],
  ['packages/runtime/src/a.ts', '@backstitch/contracts/format', 'no Backstitch package but messaging'],
  ['packages/runtime/src/a.ts', '@backstitch/stack', 'no Backstitch package but messaging'],
  ['packages/runtime/src/a.ts', '@backstitch/saga', 'no Backstitch package but messaging'],
  ['packages/messaging/src/a.ts', '@backstitch/contracts', 'is standalone'],
  ['packages/messaging/src/kafka/a.ts', '../../../runtime/src/index.ts', 'is standalone'],
  ['packages/resilience/src/a.ts', '@backstitch/messaging/batcher', 'is standalone'],
  ['services/order/src/a.ts', 'kafkajs', 'Reach Kafka through'],
  ['packages/saga/src/a.ts', 'kafkajs', 'Reach Kafka through'],
  ['packages/resilience/src/a.ts', 'kafkajs', 'Reach Kafka through'],
  ['packages/runtime/src/a.ts', 'opossum', 'Make outbound calls through'],
  ['packages/messaging/src/a.ts', 'opossum', 'Make outbound calls through'],
  ['services/order/src/domain/a.ts', 'node:fs', 'domain/ does no I/O'],
  ['services/order/src/domain/a.ts', '../store/orders.ts', 'domain/ does no I/O'],
  ['services/order/src/domain/a.ts', '@backstitch/saga', 'domain/ does no I/O'],
  ['services/order/src/domain/a.ts', '@backstitch/operator-api', 'domain/ does no I/O'],
  ['services/console/src/domain/a.ts', 'node:fs', 'domain/ does no I/O'],
])('%s may not import %s', (file, specifier, message) => {
  expect(lintSources({ [file]: formatImport(specifier) })).toMatchObject(createFailureMatcher(message));
});

it('covers every package in tooling/ with the rule for services', () => {
  const names = readdirSync(join(repositoryRoot, 'tooling'));
  const source = names.map((name) => formatImport(`@backstitch/${name}`)).join('');
  const { stderr } = lintSources({ 'services/order/src/a.ts': source });
  expect(stderr.match(/only main-with-faults/g)).toHaveLength(names.length);
});

it.each([
  ['packages/messaging/src/a.ts', 'kafkajs'],
  ['packages/resilience/src/a.ts', 'opossum'],
  ['packages/runtime/src/a.ts', '@backstitch/messaging/backoff'],
  ['packages/saga/src/a.ts', '@backstitch/runtime'],
  ['packages/contracts/src/a.ts', '@backstitch/saga/definition'],
  ['tooling/audit/src/a.ts', '@backstitch/contracts'],
  ['services/order/src/a.ts', '@backstitch/messaging'],
  ['services/order/src/main-with-faults.ts', '@backstitch/faults'],
  ['services/order/src/domain/a.ts', './order.ts'],
  ['services/console/src/domain/a.ts', '@backstitch/operator-api'],
])('%s may import %s', (file, specifier) => {
  expect(lintSources({ [file]: formatImport(specifier) }).status).toBe(0);
});

it.each([
  ['values', formatImport('./a.ts')],
  ['types', "import type { A } from './a.ts';\nexport type B = A;\n"],
])('rejects an import cycle of %s', (_, source) => {
  const sources = {
    'tooling/audit/src/a.ts': `${formatImport('./b.ts')}export type A = 1;\n`,
    'tooling/audit/src/b.ts': source,
  };
  expect(lintSources(sources)).toMatchObject(createFailureMatcher('noImportCycles'));
});

it.each([
  'export const { PORT } = process.env;',
  "import { env } from 'node:process';\nexport const port = env.PORT;",
])("allows %j only in a service's config.ts", (source) => {
  expect(lintSources({ 'services/order/src/config.ts': source }).status).toBe(0);
  expect(lintSources({ 'services/order/src/main.ts': source })).toMatchObject(
    createFailureMatcher('noProcessEnv'),
  );
});
