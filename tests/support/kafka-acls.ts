import { createRequire } from 'node:module';
import { marked } from 'marked';
import { readRepositoryFile } from '../docs/markdown.ts';

const kafkajs = createRequire(import.meta.resolve('@backstitch/messaging'))('kafkajs');

/** Returns one `{ principal, operation, resourceType, name }` for each ACL in the table of docs/kafka.md. */
export function readDocumentedAcls() {
  const table = marked
    .lexer(readRepositoryFile('docs/kafka.md'))
    .find(({ type, header }) => type === 'table' && header[0].text === 'Principal');
  const listNames = ({ tokens }) => tokens.filter(({ type }) => type === 'codespan').map(({ text }) => text);
  return table.rows.flatMap(([principals, { text: operation }, { text: resourceType }, names]) =>
    listNames(principals).flatMap((principal) =>
      listNames(names).map((name) => ({ principal, operation, resourceType, name })),
    ),
  );
}

/** Converts an ACL of `readDocumentedAcls` to kafkajs's format, for the resource whose name begins with `prefix`. */
export function toAclEntry({ principal, operation, resourceType, name }, prefix: string) {
  return {
    principal: `User:${principal}`,
    host: '*',
    operation: kafkajs.AclOperationTypes[operation.toUpperCase()],
    permissionType: kafkajs.AclPermissionTypes.ALLOW,
    resourceType: kafkajs.AclResourceTypes[resourceType.toUpperCase()],
    resourceName: prefix + name,
    resourcePatternType: kafkajs.ResourcePatternTypes.LITERAL,
  };
}

/** Returns a connected kafkajs admin client, with the connection options `access`. */
export async function connectAdmin(access) {
  const options = { ...access, connectionTimeout: 30_000, logLevel: kafkajs.logLevel.NOTHING };
  const admin = new kafkajs.Kafka({ ...options, retry: { retries: 200, maxRetryTime: 300 } }).admin();
  await admin.connect();
  return admin;
}
