# Sourced by build.sh. Puts a Rust with the wasm target, and the right wasm-bindgen, on PATH.
# What the machine lacks goes into a cache folder, and nothing of the user's own is replaced.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/toolfold
target=wasm32-unknown-unknown

has_target() { [ -d "$(rustc --print target-libdir --target $target)" ]; }

bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' ../Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
  bindgen=$cache/wasm-bindgen-$bindgen_version
  [ -x "$bindgen/bin/wasm-bindgen" ] || cargo install wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen --root "$bindgen"
  PATH=$bindgen/bin:$PATH
fi

if ! has_target; then
  conda=$cache/wasm-toolchain
  if [ ! -x "$conda/bin/cargo" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "Rust has no wasm target. Run \`rustup target add $target\`, or install micromamba." >&2
      exit 1
    fi
    micromamba create -y -q -p "$conda" -c conda-forge rust=1.96.0 rust-std-$target=1.96.0
  fi
  PATH=$conda/bin:$PATH
fi
