import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Returns the variables of `container`, with references resolved and `$(NAME)` expanded as the kubelet does. */
async function resolveVariables(container, { podIp, readSecret }) {
  const variables = {};
  for (const { name, value = '', valueFrom } of container.env) {
    if (valueFrom === undefined) {
      variables[name] = value.replace(/\$\$|\$\((\w+)\)/g, (text, reference) =>
        reference === undefined ? '$' : (variables[reference] ?? text),
      );
    } else if (valueFrom.fieldRef?.fieldPath === 'status.podIP') variables[name] = podIp;
    else variables[name] = (await readSecret(valueFrom.secretKeyRef.name))[valueFrom.secretKeyRef.key];
    if (variables[name] === undefined) throw new Error(`The Secret has no key for the variable ${name}`);
  }
  return variables;
}

async function getMountArgument({ name, mountPath }, pod, { directory, readSecret, getClaimVolume }) {
  const { emptyDir, persistentVolumeClaim, secret } = pod.spec.volumes.find((volume) => volume.name === name);
  if (emptyDir) return `--tmpfs=${mountPath}:mode=1777`;
  if (persistentVolumeClaim)
    return `--volume=${getClaimVolume(persistentVolumeClaim.claimName)}:${mountPath}`;
  const secretDirectory = join(directory, pod.metadata.uid, name);
  mkdirSync(secretDirectory, { recursive: true });
  for (const [key, content] of Object.entries(await readSecret(secret.secretName)))
    writeFileSync(join(secretDirectory, key), content, { mode: secret.defaultMode });
  return `--volume=${secretDirectory}:${mountPath}:ro`;
}

/** Returns the arguments of `docker run` for the only container of `pod`, ending with its image and command. */
export async function getDockerArguments(pod, options) {
  const [container] = pod.spec.containers;
  const { runAsUser, runAsGroup, fsGroup } = pod.spec.securityContext;
  const { readOnlyRootFilesystem, allowPrivilegeEscalation, capabilities } = container.securityContext;
  const [program, ...args] = container.command;
  const variables = await resolveVariables(container, options);
  return [
    `--user=${runAsUser}:${runAsGroup}`,
    // The kubelet gives mounted files the group `fsGroup`. Here they have the group of this process.
    fsGroup !== undefined && `--group-add=${process.getgid()}`,
    readOnlyRootFilesystem && '--read-only',
    allowPrivilegeEscalation === false && '--security-opt=no-new-privileges',
    ...capabilities.drop.map((capability) => `--cap-drop=${capability}`),
    `--memory=${container.resources.limits.memory}B`,
    ...(await Promise.all(container.volumeMounts.map((mount) => getMountArgument(mount, pod, options)))),
    ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
    `--entrypoint=${program}`,
    container.image,
    ...args,
  ].filter(Boolean);
}
