<?xml version="1.0" encoding="utf-8"?>
<!-- Merged into the manifest that Tauri generates. Keeping the screen on needs no permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <!-- To host a room on the local network. -->
  <uses-permission android:name="android.permission.INTERNET"/>
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE"/>
  <application android:appCategory="game"/>
</manifest>
