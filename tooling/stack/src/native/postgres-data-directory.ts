import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { sagaCommand, tools } from './layout.ts';

const SHARED_DIRECTORY = '/var/lib/backstitch';

function findUnprivilegedAccount(): { uid: number; gid: number } {
  const name = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const readId = (flag: string): number => Number(execFileSync('id', [flag, name], { encoding: 'utf8' }));
  return { uid: readId('-u'), gid: readId('-g') };
}

/**
 * Creates PostgreSQL's directory under `home` if it is missing, and returns its real path. The directory's owner
 * runs the server, and must not be root. If the unprivileged account cannot traverse `home`, the directory is
 * created under SHARED_DIRECTORY, and `home` contains a symbolic link to it.
 */
export function ensurePostgresDirectory(home: string): string {
  const directory = join(home, 'postgres');
  if (fs.existsSync(directory)) return fs.realpathSync(directory);

  const account = process.getuid?.() === 0 ? findUnprivilegedAccount() : undefined;
  if (account && spawnSync('test', ['-x', fs.realpathSync(home)], account).status !== 0) {
    if (fs.mkdirSync(SHARED_DIRECTORY, { recursive: true })) fs.chmodSync(SHARED_DIRECTORY, 0o755);
    fs.rmSync(directory, { force: true });
    fs.symlinkSync(fs.mkdtempSync(join(SHARED_DIRECTORY, 'data-')), directory);
  } else {
    fs.mkdirSync(directory, { mode: 0o700 });
  }
  if (account) fs.chownSync(directory, account.uid, account.gid);
  return fs.realpathSync(directory);
}

export function deletePostgresData(home: string): void {
  const directory = join(home, 'postgres');
  const target = fs.existsSync(directory) ? fs.realpathSync(directory) : directory;
  if (dirname(target) === SHARED_DIRECTORY) fs.rmSync(target, { recursive: true });
  fs.rmSync(directory, { recursive: true, force: true });
}

/** Throws if the data in `home` was created by another major version of PostgreSQL than the installed one. */
export function assertPostgresVersion(home: string): void {
  const versionFile = join(home, 'postgres/data/PG_VERSION');
  if (!fs.existsSync(versionFile)) return;
  const dataVersion = fs.readFileSync(versionFile, 'utf8').trim();
  const output = execFileSync(join(tools.postgresPrograms, 'postgres'), ['--version'], { encoding: 'utf8' });
  const installedVersion = output.match(/\d+/)?.[0];
  if (dataVersion === installedVersion) return;
  throw new Error(
    `The data in ${home} needs PostgreSQL ${dataVersion}, not ${installedVersion}: put ${dataVersion} first on PATH and ` +
      `delete the link ${tools.postgresPrograms}, or delete the data with \`${sagaCommand} down --wipe\`.`,
  );
}
