import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { zstdDecompress } from 'node:zlib';
import kafkajs from 'kafkajs';

const require = createRequire(import.meta.url);

/**
 * Registers decoders for Snappy, LZ4 and ZSTD. kafkajs supports only gzip, and any other compression would block the
 * consumer permanently. They load lazily, because only other producers compress.
 */
export function registerCodecs(): void {
  const { CompressionCodecs: codecs, CompressionTypes: types } = kafkajs;
  codecs[types.Snappy] = () => require('kafkajs-snappy')();
  codecs[types.LZ4] = () => ({ decompress: require('lz4-napi').decompressFrame });
  codecs[types.ZSTD] = () => ({ decompress: promisify(zstdDecompress) });
}
