/** What the group, the database and the broker each hold for one partition. */
export interface PartitionOffsets {
  /** The group's committed offset, or the position that the consumer had reached. */
  groupOffset: number | undefined;
  checkpointOffset: number | undefined;
  logStartOffset: number;
  logEndOffset: number;
}

/** The offset from which to read a partition. */
export interface StartPosition {
  offset: number;
  /** If defined, the records from here up to `offset` were deleted before they were handled. */
  gapFromOffset: number | undefined;
}

/**
 * Chooses where to read a partition from: the lower of `groupOffset` and `checkpointOffset`, or the start of the log
 * if `groupOffset` is missing or the result is out of range. A checkpoint never moves the position forward, because
 * it may belong to a deleted topic of the same name.
 */
export function chooseStartPosition(offsets: PartitionOffsets): StartPosition {
  const { groupOffset, checkpointOffset, logStartOffset, logEndOffset } = offsets;
  const resumeOffset = Math.min(groupOffset ?? 0, checkpointOffset ?? Infinity);
  if (resumeOffset >= logStartOffset && resumeOffset <= logEndOffset)
    return { offset: resumeOffset, gapFromOffset: undefined };

  // An offset beyond the end of the log belongs to a deleted topic, so it proves nothing about this one.
  const knownOffsets = [checkpointOffset, groupOffset].filter((offset) => offset !== undefined);
  const handledOffset = knownOffsets.find((offset) => offset <= logEndOffset) ?? 0;
  const hasGap = knownOffsets.length > 0 && handledOffset < logStartOffset;
  return { offset: logStartOffset, gapFromOffset: hasGap ? handledOffset : undefined };
}
