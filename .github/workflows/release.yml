# A tag such as v0.1.0 builds every package, and drafts a release of those that did build.
# Each is signed if its secrets are set; docs/installing.md lists them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Where the web app is published. The links that players send lead there.
  SIXFOLD_WEB_ADDRESS: ${{ vars.WEB_ADDRESS || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    # The oldest system that the packages are to run on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - run: cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm

  windows:
    runs-on: windows-latest
    env:
      SIGNED: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - if: env.SIGNED == 'true'
        name: Import the certificate
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP/certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          $config = @{ bundle = @{ windows = @{ certificateThumbprint = $imported.Thumbprint } } }
          "SIGNING=$($config | ConvertTo-Json -Compress -Depth 3)" >> $env:GITHUB_ENV
      - run: cargo xtask package ${SIGNING:+--config "$SIGNING"}
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          if-no-files-found: error
          path: |
            target/release/bundle/nsis/*.exe
            target/release/bundle/msi/*.msi

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        # Tauri takes an empty variable for a secret that is there.
        run: |
          [ -n "$APPLE_ID" ] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          if [ -z "$APPLE_CERTIFICATE" ]; then
            unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD
            export APPLE_SIGNING_IDENTITY=-
          fi
          cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: target/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-linux-android, armv7-linux-androideabi, i686-linux-android, x86_64-linux-android
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            export ANDROID_KEYSTORE_FILE="$RUNNER_TEMP/keys.jks"
            base64 --decode <<< "$KEYSTORE" > "$ANDROID_KEYSTORE_FILE"
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" cargo xtask mobile android
      - name: Gather the packages
        run: |
          outputs=target/mobile/checkout/src-tauri/gen/android/app/build/outputs
          cp "$outputs"/apk/universal/release/*.apk sixfold-chess.apk
          cp "$outputs"/bundle/universalRelease/*.aab sixfold-chess.aab
      - uses: actions/upload-artifact@v4
        with:
          name: android
          if-no-files-found: error
          path: sixfold-chess.a[pa][kb]

  ios:
    # The App Store takes only what Xcode 26 or later has built.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
        with:
          targets: aarch64-apple-ios
      - env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          if [ -z "$IOS_CERTIFICATE" ]; then
            unset APPLE_DEVELOPMENT_TEAM IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION
          fi
          cargo xtask mobile ios
      - uses: actions/upload-artifact@v4
        with:
          name: ios
          if-no-files-found: error
          path: target/mobile/checkout/src-tauri/gen/apple/build/**/*.ipa

  publish:
    needs: [test, linux, windows, macos, android, ios]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          JOBS: ${{ toJSON(needs) }}
        run: |
          [ -d packages ] || { echo "No package was built."; exit 1; }
          failed=$(jq -r '[to_entries[] | select(.value.result != "success").key] | join(", ")' <<< "$JOBS")
          find packages -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes \
            --notes "${failed:+These jobs failed, so look before publishing: $failed.}" {} +
