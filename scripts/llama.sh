#!/usr/bin/env bash
# Starts llama.cpp's server on loopback with a very small model, runs a command, and stops it.
#
#   scripts/llama.sh               runs test/llama
#   scripts/llama.sh COMMAND...    runs anything else
#
# The command finds the server at $WORDKIN_LLM_URL, with the key $WORDKIN_LLM_KEY. What is missing is installed under
# $WORDKIN_SERVICES, from conda-forge and Hugging Face.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/node_modules/.bin:$PATH"

llama=${WORDKIN_SERVICES:-/var/tmp/wordkin-services}/llama
name=SmolLM2-135M-Instruct
model=$llama/$name.gguf
run=$(mktemp -d)
server=
trap '[[ -z $server ]] || { kill "$server" 2>/dev/null || true; wait; }; rm -rf "$run"' EXIT
trap 'exit 130' INT TERM

if [[ ! -x $llama/bin/llama-server ]]; then
  micromamba create --yes --quiet --prefix "$llama" --override-channels -c conda-forge 'llama.cpp=9222=cpu*'
fi
if [[ ! -f $model ]]; then
  curl -fsSL --retry 3 --output-dir "$run" -O \
    "https://huggingface.co/HuggingFaceTB/$name/resolve/main/{config.json,tokenizer.json,tokenizer_config.json,model.safetensors}"
  node scripts/to-gguf.ts "$run" "$run/whole.gguf"
  "$llama/bin/llama-quantize" "$run/whole.gguf" "$model.part" q8_0 1 &>"$run/log" || { tail "$run/log" >&2 && exit 1; }
  mv "$model.part" "$model"
fi

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => s.close(console.log(`${s.address().port}`)))')
WORDKIN_LLM_KEY=$(node -p 'crypto.randomUUID()')
export WORDKIN_LLM_KEY WORDKIN_LLM_URL=http://127.0.0.1:$port/v1
LLAMA_API_KEY=$WORDKIN_LLM_KEY "$llama/bin/llama-server" --model "$model" --host 127.0.0.1 --port "$port" \
  --threads 1 --parallel 1 --ctx-size 4096 --offline &>"$run/log" &
server=$!
curl -fs --retry 60 --retry-delay 1 --retry-all-errors "http://127.0.0.1:$port/health" >/dev/null ||
  { tail -n 40 "$run/log" >&2 && exit 1; }

(($#)) || set -- vitest run --config test/llama/vitest.config.ts
"$@"
