
// Added to the generated build.gradle.kts. Android installs no unsigned package, so without a key
// store of ours this machine's debug key signs it.
android {
    val keys = System.getenv("ANDROID_KEYSTORE_FILE")
    buildTypes.getByName("release").signingConfig =
        if (keys.isNullOrEmpty()) signingConfigs.getByName("debug")
        else signingConfigs.create("release") {
            storeFile = file(keys)
            storePassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("ANDROID_KEY_ALIAS")
            keyPassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
        }
}
