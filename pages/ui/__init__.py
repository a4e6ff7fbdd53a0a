"""What the pages share. Streamlit does not list a subpackage as a page."""
