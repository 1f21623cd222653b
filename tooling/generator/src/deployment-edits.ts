import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** An insertion into a file that cannot import the saga's definition. */
export interface DeploymentEdit {
  path: string;
  /** The text is inserted before the first match. */
  anchor: RegExp;
  /** A Handlebars template of the text, over a `ParticipantPlan`. */
  template: string;
}

const COMPOSE_PATH = 'docker-compose.yml';

const readTemplate = (name: string): string =>
  readFileSync(join(import.meta.dirname, '../templates', name), 'utf8');

export const deploymentEdits: DeploymentEdit[] = [
  {
    path: COMPOSE_PATH,
    anchor: /^ {2}providers:$/m,
    template: readTemplate('compose-service.yml.hbs'),
  },
  {
    path: COMPOSE_PATH,
    anchor: /^ +PROVIDERS_URL:/m,
    template: '      {{variablePrefix}}_URL: http://{{name}}:{{publicPort}}\n',
  },
  {
    path: COMPOSE_PATH,
    anchor: /^ +PROVIDERS_OPERATOR_URLS:/m,
    template: '      {{variablePrefix}}_OPERATOR_URLS: http://{{name}}:{{operatorPort}}\n',
  },
  { path: COMPOSE_PATH, anchor: /http:\/\/providers:3005/, template: 'http://{{name}}:3005,' },
  {
    path: COMPOSE_PATH,
    anchor: /^ +PROVIDERS_DB_PASSWORD:/m,
    template: readTemplate('compose-password.yml.hbs'),
  },
  { path: 'docker-compose.cluster.yml', anchor: /^ {2}console:/m, template: '  {{name}}: *client\n' },
  { path: 'infra/compose/settings.env', anchor: /providers,console,/, template: '{{name}},' },
  {
    path: 'infra/observability/prometheus.yml',
    anchor: /(?<=targets: \[.*)\]/,
    template: ', "{{name}}:{{operatorPort}}"',
  },
  {
    path: 'infra/helm/backstitch/values.yaml',
    anchor: /^ {2}payment:$/m,
    template: readTemplate('helm-service.yaml.hbs'),
  },
  {
    path: '.ci/stand-ins/compose.override.yml',
    anchor: /^ {2}providers:/m,
    template: '  {{name}}: *service\n',
  },
];
