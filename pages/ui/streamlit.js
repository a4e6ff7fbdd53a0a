// Every selector that relies on Streamlit's private markup. See docs/upgrading-streamlit.md.
// A module imports MARKUP. A style sheet writes `:--name`, which components.py replaces, so keep one entry a line.

export const MARKUP = {
  app: ".stApp",
  connected: ".stApp[data-test-connection-state=CONNECTED]",
  running: ".stApp[data-test-script-state=running]",
  header: "[data-testid=stHeader]",
  status: "[data-testid=stStatusWidget]",
  mainMenu: "[data-testid=stMainMenu]",
  scroller: ".stMain",
  page: "[data-testid=stMainBlockContainer]",
  sidebar: "[data-testid=stSidebar]",
  sidebarHeader: "[data-testid=stSidebarHeader]",
  sidebarContent: "[data-testid=stSidebarUserContent]",
  openSidebar: "[data-testid=stExpandSidebarButton]",
  closeSidebar: "[data-testid=stSidebar][data-collapsed=false] [data-testid=stSidebarCollapseButton] button",
  wrapper: "[data-testid=stLayoutWrapper]",
  stack: "[data-testid=stVerticalBlock]",
  element: ".stElementContainer",
  fading: "[data-stale=true]",
  html: ".stHtml",
  pageLink: "[data-testid=stPageLink]",
  pageAnchor: "a[data-testid=stPageLink-NavLink]",
  textBox: "[data-testid=stTextInputRootElement]",
  dialog: ".stDialog",
  closeDialog: ".stDialog [aria-label=Close]",
};
