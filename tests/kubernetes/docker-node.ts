import { setTimeout as sleep } from 'node:timers/promises';
import { runProgram } from '../compose/project.ts';
import { getDockerArguments } from './docker-arguments.ts';
import { createServiceProxy } from './service-proxy.ts';

const NODE_NAME = 'docker';
const SYNC_INTERVAL_MS = 250;
/** Docker assigns the lowest addresses of the network to the other containers. */
const FIRST_POD_HOST_NUMBER = 100;

export const runDocker = async (...args) => (await runProgram('docker', args)).stdout.trim();

function ignoreNotFound(error) {
  if (error.status !== 404) throw error;
}

/**
 * Replaces the scheduler and the kubelet, which changes kernel settings of the whole machine. It runs each pod of
 * `namespace` as a container on the Docker `network`, runs its probes and its preStop hook, and reports its status, so the
 * real controllers drive every rollout. It never restarts a container: `failures` lists what would have caused a restart.
 * Each of `extraHosts` is a `name:address` for the containers' /etc/hosts.
 */
export async function startDockerNode({
  controlPlane,
  namespace,
  network,
  gatewayIp,
  extraHosts,
  disposables,
}) {
  const { callApi, directory } = controlPlane;
  const namespacePath = `/api/v1/namespaces/${namespace}`;
  const proxy = createServiceProxy(gatewayIp, disposables);
  /** By pod name. `exitCode` and `logs` are set once the container has exited. */
  const containers = new Map();
  const volumes = new Set();
  const failures = [];
  let isStopped = false;
  const recordFailure = (error) => isStopped || failures.push(String(error));

  async function readSecret(name) {
    const { data } = await callApi('GET', `${namespacePath}/secrets/${name}`);
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, atob(value)]));
  }

  function getClaimVolume(claimName) {
    volumes.add(`${network}-${claimName}`);
    return `${network}-${claimName}`;
  }

  function reportStatus({ podName, podIp }, phase, isReady) {
    const conditions = [
      { type: 'Ready', status: isReady ? 'True' : 'False', lastTransitionTime: new Date() },
    ];
    const status = { phase, conditions, podIP: podIp, podIPs: [{ ip: podIp }] };
    return callApi('PATCH', `${namespacePath}/pods/${podName}/status`, { status }).catch(ignoreNotFound);
  }

  /** Runs the probe `probeName` until `container` exits. Each result has `failed` once `failureThreshold` is reached. */
  async function* runProbe(container, probeName) {
    const [spec] = container.pod.spec.containers;
    const { httpGet, periodSeconds, timeoutSeconds, failureThreshold } = spec[probeName];
    const { containerPort } = spec.ports.find(({ name }) => name === httpGet.port);
    const url = `http://${container.podIp}:${containerPort}${httpGet.path}`;
    for (let failureCount = 0; container.exitCode === undefined; await sleep(periodSeconds * 1_000)) {
      const response = await fetch(url, { signal: AbortSignal.timeout(timeoutSeconds * 1_000) }).catch(
        () => null,
      );
      await response?.body.cancel();
      failureCount = response?.ok ? 0 : failureCount + 1;
      container.probeCounts[probeName]++;
      if (container.exitCode === undefined)
        yield { passed: failureCount === 0, failed: failureCount >= failureThreshold };
    }
  }

  async function watchReadiness(container) {
    let isReady = false;
    for await (const { passed, failed } of runProbe(container, 'readinessProbe')) {
      if (!(isReady ? failed : passed)) continue;
      isReady = !isReady;
      await reportStatus(container, 'Running', isReady);
    }
  }

  async function watchProbes(container) {
    for await (const { passed, failed } of runProbe(container, 'startupProbe')) {
      if (failed) throw new Error(`The startup probe of ${container.podName} failed`);
      if (passed) break;
    }
    watchReadiness(container).catch(recordFailure);
    for await (const { failed } of runProbe(container, 'livenessProbe'))
      if (failed) throw new Error(`The liveness probe of ${container.podName} failed`);
  }

  /** A headless Service becomes an alias in Docker's DNS, and any other Service a name of the proxy's address. */
  function getDnsArguments({ metadata: { labels } }, services) {
    return services.flatMap(({ metadata: { name }, spec }) => {
      if (spec.clusterIP !== 'None') return `--add-host=${name}:${gatewayIp}`;
      const isSelected = Object.entries(spec.selector).every(([key, value]) => labels[key] === value);
      return isSelected && spec.publishNotReadyAddresses ? `--network-alias=${name}` : [];
    });
  }

  async function startContainer(container, services) {
    const { pod, podName, podIp, name } = container;
    const binding = { metadata: { name: podName }, target: { kind: 'Node', name: NODE_NAME } };
    await callApi('POST', `${namespacePath}/pods/${podName}/binding`, binding);
    const podArguments = await getDockerArguments(pod, { podIp, directory, readSecret, getClaimVolume });
    const networkArguments = [
      `--network=${network}`,
      `--ip=${podIp}`,
      ...extraHosts.map((entry) => `--add-host=${entry}`),
      ...getDnsArguments(pod, services),
    ];
    await runDocker(
      'run',
      '--detach',
      '--pull=never',
      `--name=${name}`,
      ...networkArguments,
      ...podArguments,
    );
    await reportStatus(container, 'Running', false);
  }

  async function waitForExit(container) {
    await container.started;
    const { pod, podName, name } = container;
    const isJob = pod.spec.restartPolicy === 'Never';
    if (!isJob) watchProbes(container).catch(recordFailure);
    const exitCode = Number(await runDocker('wait', name));
    const { stdout, stderr } = await runProgram('docker', ['logs', name]);
    Object.assign(container, { exitCode, logs: stdout + stderr });
    if (!isJob && !container.isTerminating)
      throw new Error(`${podName} exited with ${exitCode}: ${container.logs}`);
    await reportStatus(container, exitCode === 0 ? 'Succeeded' : 'Failed', false);
  }

  async function terminatePod(container) {
    container.isTerminating = true;
    const {
      containers: [spec],
      terminationGracePeriodSeconds,
    } = container.pod.spec;
    const delaySeconds = spec.lifecycle?.preStop.sleep.seconds ?? 0;
    await container.started;
    await sleep(delaySeconds * 1_000);
    await runDocker('stop', '-t', String(terminationGracePeriodSeconds - delaySeconds), container.name);
    await container.exited;
    await callApi('DELETE', `${namespacePath}/pods/${container.podName}?gracePeriodSeconds=0`).catch(
      ignoreNotFound,
    );
  }

  async function syncPods() {
    // The pods are read first, so that `services` has every Service that is older than one of them.
    const { items: pods } = await callApi('GET', `${namespacePath}/pods`);
    const { items: services } = await callApi('GET', `${namespacePath}/services`);
    const { items: slices } = await callApi(
      'GET',
      `/apis/discovery.k8s.io/v1/namespaces/${namespace}/endpointslices`,
    );
    await proxy.updateRoutes(services, slices);
    for (const pod of pods) {
      const container = containers.getOrInsertComputed(pod.metadata.name, (podName) => ({
        pod,
        podName,
        name: `${network}-${podName}`,
        podIp: gatewayIp.replace(/\d+$/, FIRST_POD_HOST_NUMBER + containers.size),
        probeCounts: { startupProbe: 0, readinessProbe: 0, livenessProbe: 0 },
      }));
      container.started ??= startContainer(container, services);
      container.exited ??= waitForExit(container).catch(recordFailure);
      if (pod.metadata.deletionTimestamp && !container.isTerminating)
        terminatePod(container).catch(recordFailure);
    }
  }

  async function runSyncLoop() {
    while (!isStopped)
      await syncPods()
        .catch(recordFailure)
        .then(() => sleep(SYNC_INTERVAL_MS));
  }

  await callApi('POST', '/api/v1/nodes', { metadata: { name: NODE_NAME } });
  const syncLoop = runSyncLoop();
  disposables.defer(async () => {
    isStopped = true;
    await syncLoop;
    await Promise.allSettled(containers.values().map(({ started }) => started));
    if (containers.size > 0) await runDocker('rm', '--force', ...containers.values().map(({ name }) => name));
    if (volumes.size > 0) await runDocker('volume', 'rm', '--force', ...volumes);
  });

  return {
    failures,
    getReadyEndpoints: proxy.getReadyEndpoints,
    /** Returns the containers that have been started for pods with the label `component`, oldest first. */
    listContainers: (component) =>
      [...containers.values()].filter(
        ({ pod }) => pod.metadata.labels['app.kubernetes.io/component'] === component,
      ),
  };
}
