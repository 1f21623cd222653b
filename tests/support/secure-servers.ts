import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { jvmOptions } from '@backstitch/stack/native/kafka';
import { repositoryRoot, tools } from '@backstitch/stack/native/layout';

const runProgram = promisify(execFile);

/** Creates a certificate authority in the new `directory`, and a server key and certificate for localhost that it signs. */
export async function issueCertificate(directory: string) {
  mkdirSync(directory);
  const requestCertificate = (args: string) =>
    runProgram('openssl', `req -x509 -newkey rsa:2048 -nodes -days 1 ${args}`.split(' '), { cwd: directory });
  const signedLeafArgs = '-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE';
  await requestCertificate('-subj /CN=authority -keyout ca.key -out ca.crt');
  await requestCertificate(
    `-subj /CN=localhost -keyout server.key -out server.crt ${signedLeafArgs} ` +
      '-addext subjectAltName=DNS:localhost,IP:127.0.0.1',
  );
  const readText = (file: string) => readFileSync(join(directory, file), 'utf8');
  return {
    directory,
    caFile: join(directory, 'ca.crt'),
    key: readText('server.key'),
    certificate: readText('server.crt'),
    /** Signs a client certificate with the common name `name`, and returns the variables that make a service use it. */
    async issueClientCertificate(name: string) {
      await requestCertificate(`-subj /CN=${name} -keyout ${name}.key -out ${name}.crt ${signedLeafArgs}`);
      return {
        KAFKA_TLS_CERT_FILE: join(directory, `${name}.crt`),
        KAFKA_TLS_KEY_FILE: join(directory, `${name}.key`),
      };
    },
  };
}

/**
 * Starts a broker that denies whatever no ACL allows, except to the user `admin`. `saslAddress` takes SCRAM and PLAIN with
 * `passwords`, by username, and OAUTHBEARER with a JWT of `issuer` for the audience `urn:kafka`. `certificateAddress` requires a
 * client certificate. Returns a function that kills the broker.
 */
export async function startSecureKafka(
  { saslAddress, certificateAddress, controllerAddress },
  { directory, key, certificate },
  { passwords, issuer },
) {
  const jwksUrl = `${issuer}/jwks`;
  const users = Object.entries(passwords);
  const security = 'org.apache.kafka.common.security';
  writeFileSync(join(directory, 'server.pem'), key + certificate);
  writeFileSync(
    join(directory, 'server.properties'),
    `process.roles=broker,controller
     node.id=1
     log.dirs=data
     listeners=SASL_SSL://${saslAddress},SSL://${certificateAddress},CONTROLLER://${controllerAddress}
     controller.listener.names=CONTROLLER
     controller.quorum.voters=1@${controllerAddress}
     listener.security.protocol.map=SASL_SSL:SASL_SSL,SSL:SSL,CONTROLLER:PLAINTEXT
     inter.broker.listener.name=SASL_SSL
     authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
     # The broker connects to its controller as ANONYMOUS.
     super.users=User:admin;User:ANONYMOUS
     sasl.enabled.mechanisms=SCRAM-SHA-512,PLAIN,OAUTHBEARER
     sasl.mechanism.inter.broker.protocol=SCRAM-SHA-512
     connections.max.reauth.ms=3600000
     listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=${security}.scram.ScramLoginModule \
       required username="admin" password="${passwords.admin}";
     listener.name.sasl_ssl.plain.sasl.jaas.config=${security}.plain.PlainLoginModule \
       required ${users.map(([name, password]) => `user_${name}="${password}"`).join(' ')};
     listener.name.sasl_ssl.oauthbearer.sasl.jaas.config=${security}.oauthbearer.OAuthBearerLoginModule required;
     listener.name.sasl_ssl.oauthbearer.sasl.server.callback.handler.class=\
       ${security}.oauthbearer.OAuthBearerValidatorCallbackHandler
     sasl.oauthbearer.jwks.endpoint.url=${jwksUrl}
     sasl.oauthbearer.expected.issuer=${issuer}
     sasl.oauthbearer.expected.audience=urn:kafka
     listener.name.ssl.ssl.client.auth=required
     ssl.principal.mapping.rules=RULE:^CN=(.*)$/$1/
     ssl.keystore.type=PEM
     ssl.keystore.location=server.pem
     ssl.truststore.type=PEM
     ssl.truststore.location=ca.crt
     num.network.threads=1
     log.cleaner.dedupe.buffer.size=8388608
     offsets.topic.replication.factor=1
     offsets.topic.num.partitions=1
     group.initial.rebalance.delay.ms=0`,
  );
  writeFileSync(
    join(directory, 'log4j2.properties'),
    readFileSync(join(repositoryRoot, 'infra/kafka/log4j2.properties')),
  );
  const allowedUrlOption = `-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls=${jwksUrl}`;
  const javaArgs = [...jvmOptions, allowedUrlOption, '-cp', join(tools.kafkaJars, '*')];
  const formatArgs = [
    'kafka.tools.StorageTool',
    'format',
    '--cluster-id=c2VjdXJlLWthZmthLXRlcw',
    '-c',
    'server.properties',
  ];
  const scramArgs = users.flatMap(([name, password]) => [
    '--add-scram',
    `SCRAM-SHA-512=[name=${name},password=${password}]`,
  ]);
  await runProgram(tools.java, [...javaArgs, ...formatArgs, ...scramArgs], { cwd: directory });
  const logDescriptor = openSync(join(directory, 'kafka.log'), 'w');
  const broker = spawn(tools.java, [...javaArgs, 'kafka.Kafka', 'server.properties'], {
    cwd: directory,
    stdio: ['ignore', logDescriptor, logDescriptor],
  });
  const exit = once(broker, 'exit');
  return async () => {
    broker.kill('SIGKILL');
    await exit;
  };
}

/** Configures the PostgreSQL of the stack in `home` to reject connections without TLS from its next start. */
export function requirePostgresTls(home: string, { key, certificate }) {
  const dataDirectory = join(home, 'postgres/data');
  const { uid, gid } = statSync(dataDirectory);
  for (const [file, text] of Object.entries({
    'server.key': key,
    'server.crt': certificate,
    'postgresql.auto.conf': 'ssl = on\n',
    'pg_hba.conf': 'hostssl all all all scram-sha-256\n',
  })) {
    writeFileSync(join(dataDirectory, file), text, { mode: 0o600 });
    chownSync(join(dataDirectory, file), uid, gid);
  }
}
