#!/usr/bin/env bash
# Builds the npm package and the playground. See docs/web.md.
set -euo pipefail

usage() {
  echo "usage: web/build.sh [--locales en,zh] [--phrases DIR] [--out DIR]" >&2
  exit 2
}

web=$(cd "$(dirname "$0")" && pwd)
out=$web
export TOOLFOLD_LOCALES= TOOLFOLD_PHRASES=
while [ $# -gt 0 ]; do
  [ $# -ge 2 ] || usage
  case $1 in
    --locales) TOOLFOLD_LOCALES=$2 ;;
    --phrases) TOOLFOLD_PHRASES=$(cd "$2" && pwd) ;;
    --out) out=$(mkdir -p "$2" && cd "$2" && pwd) ;;
    *) usage ;;
  esac
  shift 2
done

cd "$web"
. ./toolchain.sh
[ node_modules -nt package-lock.json ] || npm ci
PATH=$web/node_modules/.bin:$PATH
# Its own folder, since this may be another Rust than the one that builds the rest.
export CARGO_TARGET_DIR=$web/../target/web
# A smaller stack gives the data shorter addresses. Panic messages would carry the builder's paths.
RUSTFLAGS="${RUSTFLAGS:-} -Clink-arg=-zstack-size=786432 --remap-path-prefix=$(dirname "$web")="
cargo fetch --quiet --locked --target $target
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do RUSTFLAGS+=" --remap-path-prefix=$registry="; done
export RUSTFLAGS

for module in fold read; do
  cargo build --quiet --locked -p toolfold-web --no-default-features --features $module --target $target --profile wasm
  wasm-bindgen "$CARGO_TARGET_DIR/$target/wasm/toolfold_web.wasm" --target web --out-dir wasm/$module --out-name module \
    --omit-default-module-path --remove-name-section --remove-producers-section
  wasm=wasm/$module/module_bg.wasm
  if command -v wasm-opt >/dev/null; then
    # The skipped passes make the file smaller, but its gzip larger.
    wasm-opt $wasm -o $wasm --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --low-memory-unused \
      -Oz --flatten --rereloop -Oz -Oz --strip-target-features \
      --skip-pass=merge-similar-functions --skip-pass=reorder-functions --skip-pass=memory-packing
  else
    echo "wasm-opt (from binaryen) is not installed, so the module is larger than it could be" >&2
  fi
  gzip -9 -n <$wasm >$wasm.gz
  echo "export default \"$(base64 <$wasm.gz | tr -d '\n')\" as string;" >wasm/$module/packed.ts
  echo "$module: $(wc -c <$wasm.gz | tr -d ' ') bytes of wasm, gzipped"
done

rm -rf "$out/dist"
esbuild ts/index.ts ts/read.ts ts/element.ts --bundle --format=esm --target=es2022 --outdir="$out/dist" --log-level=warning
types=$(mktemp -d)
tsc -p tsconfig.types.json --outDir "$types"
cp "$types"/ts/{index,read,element,types}.d.ts ../LICENSE-* "$out/dist"
cp ../macros/compiler/cldr/LICENSE "$out/dist/LICENSE-CLDR"
rm -r "$types"
[ "$out" = "$web" ] || cp package.json README.md "$out"

# One file, so that it opens straight from the disk.
node -p '`export default ${JSON.stringify(fs.readFileSync("../examples/session.jsonl", "utf8"))};`' >wasm/example.ts
esbuild playground/main.ts --bundle --minify --format=esm --target=es2022 --outfile=wasm/playground.js --log-level=warning
mkdir -p "$out/site"
sed -e '/<!-- style -->/{r playground/style.css' -e 'd;}' -e '/<!-- script -->/{r wasm/playground.js' -e 'd;}' \
  playground/index.html >"$out/site/index.html"
echo "package: $out    playground: $out/site/index.html"
