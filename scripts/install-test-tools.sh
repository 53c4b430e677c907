# Functions with which scripts/test installs what is missing. They need $target, Cargo's target folder.

fail() {
    echo "$*" >&2
    exit 1
}

has_any() {
    for program; do command -v "$program" >/dev/null && return; done
    return 1
}

# Usage: install_debian_packages ADVICE_FOR_OTHER_SYSTEMS PACKAGE...
install_debian_packages() {
    local advice=$1 as_root=()
    shift
    has_any apt-get || fail "$advice"
    if [ "$(id -u)" != 0 ]; then
        sudo -n true 2>/dev/null || fail "The tests need more programs. Run: sudo apt-get install $*"
        as_root=(sudo)
    fi
    ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive \
        sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends "$@"' sh "$@" >/dev/null
}

install_rust_tools() {
    has_any cargo || fail "Install Rust 1.95 or later: https://rustup.rs"
    has_any npm || fail "Install Node.js 20.19 or later, with npm: https://nodejs.org"
    has_any clippy-driver && cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null ||
        rustup component add clippy rustfmt || fail "Install clippy and rustfmt for your Rust."
    has_any cargo-nextest || cargo install --locked --root "$target/tools" cargo-nextest@0.9.143
}

# Each is installed again only when its list of packages has changed.
install_packages() {
    local requirements=tests/python/requirements.txt web=crates/server/web
    python3 -m pip --version &>/dev/null || install_debian_packages "Install Python 3 with pip." python3 python3-pip
    if ! cmp -s $requirements "$target/python/requirements.txt"; then
        rm -rf "$target/python"
        python3 -m pip install --quiet --no-compile --target "$target/python" -r $requirements
        cp $requirements "$target/python"
    fi
    if ! cmp -s $web/package-lock.json $web/node_modules/.installed-lock; then
        npm --prefix $web ci --no-audit --no-fund --prefer-offline
        cp $web/package-lock.json $web/node_modules/.installed-lock
    fi
}

install_programs() {
    # The headless shell takes about a third less processor time than the whole browser, but either will do.
    [ -n "${CHROMIUM:-}" ] || has_any chromium-headless-shell chromium chromium-browser google-chrome ||
        install_debian_packages "Install Chromium or Chrome, and put it on the PATH or set CHROMIUM to its program." \
            chromium-headless-shell fonts-dejavu-core
    has_any initdb /usr/lib/postgresql/*/bin/initdb ||
        install_debian_packages "Install the PostgreSQL server, and put its initdb on the PATH." postgresql
    # The tests of touchmove.local build a private network, which only Linux can do.
    [ "$(uname)" != Linux ] || has_any ip || install_debian_packages "Install iproute2, and put its ip on the PATH." iproute2
}
