#!/usr/bin/env bash
# Builds the npm package and the playground. See docs/web.md.
set -euo pipefail

usage() {
  echo "usage: web/build.sh [--locales en,zh] [--phrases DIR] [--out DIR]" >&2
  exit 2
}

web=$(cd "$(dirname "$0")" && pwd)
out=$web
locales= phrases= modules=node_modules
while [ $# -gt 0 ]; do
  [ $# -ge 2 ] || usage
  case $1 in
    --locales) locales=$2 ;;
    --phrases) phrases=$(cd "$2" && pwd) ;;
    # For the `prepare` script at the root, where npm has installed the tools.
    --modules) modules=$(cd "$2" && pwd) ;;
    --out) out=$(mkdir -p "$2" && cd "$2" && pwd) ;;
    *) usage ;;
  esac
  shift 2
done

cd "$web"
. ./toolchain.sh
[ "$modules" != node_modules ] || [ node_modules -nt package-lock.json ] || npm ci
PATH=$(cd "$modules" && pwd)/.bin:$PATH
# Its own folder, since this may be another Rust than the one that builds the rest.
export CARGO_TARGET_DIR=${TOOLFOLD_WASM_TARGET_DIR:-$web/../target/web}
# Panic messages would carry the builder's paths.
RUSTFLAGS="${RUSTFLAGS:-} --remap-path-prefix=$(dirname "$web")="
cargo fetch --quiet --locked --target $target
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do RUSTFLAGS+=" --remap-path-prefix=$registry="; done
export RUSTFLAGS

for module in read terminal compile; do
  cargo build --quiet --locked -p toolfold-web --no-default-features --features $module --target $target --profile wasm
  wasm-bindgen "$CARGO_TARGET_DIR/$target/wasm/toolfold_web.wasm" --target web --out-dir wasm/$module --out-name module \
    --omit-default-module-path --remove-name-section --remove-producers-section
  wasm=wasm/$module/module_bg.wasm
  gzip -9 -n <$wasm >$wasm.gz
  echo "export default \"$(base64 <$wasm.gz | tr -d '\n')\" as string;" >wasm/$module/packed.ts
  echo "$module: $(wc -c <$wasm.gz | tr -d ' ') bytes of wasm, gzipped"
done

# A compiled grammar takes a copy of the code for commands and for file changes, so that it imports nothing from outside its folder.
esbuild shell=ts/shell/index.ts files=ts/summary/files.ts --bundle --format=esm --target=es2020 --charset=utf8 --outdir=wasm/copies --log-level=warning \
  --banner:js='// Written by `toolfold compile`. Edit the phrase folder, and not this file.'
node -p 'const copies = fs.readdirSync("wasm/copies").map((name) => [name, fs.readFileSync(`wasm/copies/${name}`, "utf8")]);
  `export default ${JSON.stringify(Object.fromEntries(copies))} as Record<string, string>;`' >wasm/copies.ts

esbuild scripts/package.ts --bundle --platform=node --format=esm --packages=external --outfile=wasm/package.mjs --log-level=warning
node wasm/package.mjs "$out" "$locales" "$phrases" "$modules"
echo "package: $out    playground: $out/site/index.html"
