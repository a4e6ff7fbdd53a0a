"""The guided lessons on screen. The server draws each screen as HTML, and `screen.js` sends answers back."""
