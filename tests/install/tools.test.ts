import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempDisposableSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { repositoryRoot, tools } from '@backstitch/stack/native/layout';
import { expect, it } from 'vitest';

it('replaces links to an older Node and Java with the newer ones on PATH', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'backstitch-tools-'));
  const resolvePath = (path) => join(directory.path, path);
  for (const path of ['tools/bin', 'old/bin']) mkdirSync(resolvePath(path), { recursive: true });
  writeFileSync(resolvePath('old/bin/node'), '#!/bin/sh\n[ "$1" != --version ] || echo v24.16.0', {
    mode: 0o755,
  });
  writeFileSync(resolvePath('old/bin/java'), '#!/bin/sh', { mode: 0o755 });
  writeFileSync(resolvePath('old/release'), 'JAVA_VERSION="21.0.5"\n');
  symlinkSync(resolvePath('old/bin/node'), resolvePath('tools/bin/node'));
  symlinkSync(resolvePath('old'), resolvePath('tools/java'));

  const script = '. infra/setup/steps.sh; . infra/setup/tools.sh; ensure node java; has_node; has_java';
  const PATH = [
    resolvePath('tools/bin'),
    dirname(process.execPath),
    dirname(tools.java),
    process.env.PATH,
  ].join(delimiter);
  execFileSync('sh', ['-euc', script], { cwd: repositoryRoot, env: { PATH, tools: resolvePath('tools') } });

  expect(realpathSync(resolvePath('tools/bin/node'))).toBe(realpathSync(process.execPath));
  expect(realpathSync(resolvePath('tools/java/bin/java'))).toBe(realpathSync(tools.java));
});
