"""One module an output, each drawing the document format and escaping every string."""
