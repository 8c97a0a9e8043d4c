name: Rust and Node
description: All that cargo xtask needs. It installs the rest itself.
inputs:
  targets:
    description: More Rust targets, separated by commas.
    default: ""
runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: "1.95"
        components: rustfmt, clippy
        targets: ${{ inputs.targets }}
    - uses: Swatinem/rust-cache@v2
    - uses: actions/setup-node@v4
      with:
        node-version: 22
