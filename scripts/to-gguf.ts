// Converts a Llama-style model from Hugging Face's files to llama.cpp's, for scripts/llama.sh: FOLDER OUTPUT.
// llama.cpp's own converter needs PyTorch. The format is described in ggml's docs/gguf.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, output] = process.argv.slice(2) as [string, string];
const json = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
const [config, tokenizer, chat] = ['config.json', 'tokenizer.json', 'tokenizer_config.json'].map(json);

const TYPE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const [FLOAT_TENSOR, NORMAL_TOKEN, CONTROL_TOKEN, ALIGNMENT] = [0, 1, 3, 32];
const NAMES = {
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  'model.layers': 'blk',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const integer = (value: number) => [u32(TYPE.uint32), u32(value)];
const float = (value: number) => [u32(TYPE.float32), Buffer.from(Float32Array.of(value).buffer)];
const string = (value: string) => [u32(TYPE.string), text(value)];
const array = (type: number, items: Buffer[]) => [u32(TYPE.array), u32(type), u64(items.length), Buffer.concat(items)];

const tokens: string[] = [];
for (const [token, id] of Object.entries<number>(tokenizer.model.vocab)) tokens[id] = token;
const special = new Set(tokenizer.added_tokens.map(({ id }: { id: number }) => id));
const metadata = Object.entries({
  'general.architecture': string('llama'),
  'llama.block_count': integer(config.num_hidden_layers),
  'llama.context_length': integer(config.max_position_embeddings),
  'llama.embedding_length': integer(config.hidden_size),
  'llama.feed_forward_length': integer(config.intermediate_size),
  'llama.attention.head_count': integer(config.num_attention_heads),
  'llama.attention.head_count_kv': integer(config.num_key_value_heads),
  'llama.attention.layer_norm_rms_epsilon': float(config.rms_norm_eps),
  'llama.rope.freq_base': float(config.rope_theta),
  'tokenizer.ggml.model': string('gpt2'),
  'tokenizer.ggml.pre': string('smollm'),
  'tokenizer.ggml.tokens': array(TYPE.string, tokens.map(text)),
  'tokenizer.ggml.token_type': array(
    TYPE.int32,
    tokens.map((_, id) => u32(special.has(id) ? CONTROL_TOKEN : NORMAL_TOKEN)),
  ),
  'tokenizer.ggml.merges': array(TYPE.string, tokenizer.model.merges.map(text)),
  'tokenizer.ggml.bos_token_id': integer(config.bos_token_id),
  'tokenizer.ggml.eos_token_id': integer(config.eos_token_id),
  'tokenizer.chat_template': string(chat.chat_template),
});

/** Hugging Face rotates a head's two halves against each other, and llama.cpp its neighbouring rows. */
function rotaryRow(row: number): number {
  const size = config.hidden_size / config.num_attention_heads;
  const within = row % size;
  return row - within + (within % 2) * (size / 2) + (within >> 1);
}

const weights = readFileSync(join(folder, 'model.safetensors'));
const start = 8 + Number(weights.readBigUInt64LE());
const { __metadata__, ...index } = JSON.parse(weights.toString('utf8', 8, start));
const tensors = Object.entries<{ shape: number[]; data_offsets: [number, number] }>(index);

const header = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(metadata.length)];
header.push(...metadata.flatMap(([key, value]) => [text(key), ...value]));
const data: Buffer[] = [];
let offset = 0;
for (const [given, { shape, data_offsets }] of tensors) {
  const name = Object.entries(NAMES).reduce((renamed, [from, to]) => renamed.replace(from, to), given);
  const [width, rotary] = [shape.at(-1)!, /attn_[qk]\./.test(name)];
  const floats = new Uint32Array((data_offsets[1] - data_offsets[0]) / 2);
  for (let row = 0; row * width < floats.length; row++) {
    const from = start + data_offsets[0] + 2 * width * (rotary ? rotaryRow(row) : row);
    // A bfloat16 is the upper half of a float32.
    for (let at = 0; at < width; at++) floats[row * width + at] = weights.readUInt16LE(from + 2 * at) << 16;
  }
  header.push(text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(FLOAT_TENSOR), u64(offset));
  data.push(Buffer.from(floats.buffer));
  offset += floats.byteLength;
}
const head = Buffer.concat(header);
const padded = Buffer.concat([head], ALIGNMENT * Math.ceil(head.length / ALIGNMENT));
writeFileSync(output, Buffer.concat([padded, ...data]));
