"""Links, QR codes and downloads."""
