import type { Broker, Cluster, Consumer } from 'kafkajs';

/** kafkajs's types omit this method of `Broker`. */
type Coordinator = Broker & { leaveGroup(request: { groupId: string; memberId: string }): Promise<void> };

/**
 * Removes each member of `consumer`'s group that has `clientId`. Call it before `consumer` joins, with a client id that
 * only this replica uses. The group then need not wait for the session timeout of a crashed predecessor. A live member
 * that is removed by mistake only joins again.
 */
export async function removePreviousMembers(
  consumer: Consumer,
  cluster: Cluster,
  clientId: string,
): Promise<void> {
  const { groupId, members } = await consumer.describeGroup();
  for (const { memberId } of members.filter((member) => member.clientId === clientId)) {
    const coordinator = (await cluster.findGroupCoordinator({ groupId })) as Coordinator;
    await coordinator.leaveGroup({ groupId, memberId });
  }
}
