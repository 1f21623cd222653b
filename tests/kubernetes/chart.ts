import { join } from 'node:path';
import { repositoryRoot } from '@backstitch/stack/native/layout';

export const chartDirectory = join(repositoryRoot, 'infra/helm/backstitch');
export const exampleValuesPath = join(repositoryRoot, 'infra/helm/example-values.yaml');
