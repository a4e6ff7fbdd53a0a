"""Messages from the browser to the server, and data kept in the browser. See docs/browser.md."""
