// Takes the place of the activity that Tauri generates.
package app.sixfold.chess

import android.content.pm.PackageManager
import android.os.Build
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"
private const val FIRST_SDK_WITH_LOCAL_NETWORK = 37

/** Does to the page's topmost dialog what Escape would, and tells whether there was one. */
private const val CLOSE_DIALOG = """
  Boolean([...document.querySelectorAll("dialog[open]")].pop()?.dispatchEvent(new Event("cancel")))
"""

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  private val backClosesDialog = object : OnBackPressedCallback(true) {
    override fun handleOnBackPressed() {
      page?.evaluateJavascript(CLOSE_DIALOG) { closed -> if (closed != "true") passBackOn() }
    }
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfBars(findViewById(android.R.id.content))
  }

  override fun onWebViewCreate(webView: WebView) {
    page = webView
    // The callback that is added last is asked first, and Tauri has added its own by now.
    onBackPressedDispatcher.addCallback(this, backClosesDialog)
  }

  private fun passBackOn() {
    backClosesDialog.isEnabled = false
    onBackPressedDispatcher.onBackPressed()
    backClosesDialog.isEnabled = true
  }

  /** An older WebView tells the page of no safe area, so the page is given only that area. */
  private fun keepClearOfBars(content: View) {
    val covers =
      WindowInsetsCompat.Type.systemBars() or
        WindowInsetsCompat.Type.displayCutout() or
        WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(covers)
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  /** Called from `local_network.rs`. */
  @Keep
  fun askForLocalNetwork() {
    val granted = checkSelfPermission(LOCAL_NETWORK) == PackageManager.PERMISSION_GRANTED
    if (Build.VERSION.SDK_INT >= FIRST_SDK_WITH_LOCAL_NETWORK && !granted) {
      requestPermissions(arrayOf(LOCAL_NETWORK)) { _ -> }
    }
  }
}
