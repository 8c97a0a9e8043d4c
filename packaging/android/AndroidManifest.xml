<?xml version="1.0" encoding="utf-8"?>
<!-- Merged into the manifest that Tauri generates. Keeping the screen on needs no permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <!-- To host or join a room on the local network. -->
  <uses-permission android:name="android.permission.INTERNET"/>
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE"/>
  <!-- From Android 17 the user grants it, when MainActivity asks. -->
  <uses-permission android:name="android.permission.ACCESS_LOCAL_NETWORK"/>
  <application android:appCategory="game">
    <!-- Tauri declares PGN's registered type, and many apps still give it this one. -->
    <activity android:name="app.sixfold.chess.MainActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.VIEW"/>
        <category android:name="android.intent.category.DEFAULT"/>
        <data android:mimeType="application/x-chess-pgn"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
