import { orderSaga, type ParticipantName } from '@backstitch/contracts';
import { listMessages, listParticipants } from './topology.ts';

/** The columns of the map, and the lanes of a timeline. */
export const PARTICIPANTS = listParticipants(orderSaga) as ParticipantName[];
export const MESSAGES = listMessages(orderSaga);

export const isCommand = (type: string): boolean => Object.hasOwn(orderSaga.commands, type);
export const getParticipantIndex = (name: string): number => PARTICIPANTS.indexOf(name as ParticipantName);
