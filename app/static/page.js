// What any page needs besides its widgets, on a server or on the site.

const dark = matchMedia("(prefers-color-scheme: dark)");
const setTheme = () => (document.documentElement.dataset.jpThemeLight = !dark.matches);
dark.addEventListener("change", setTheme);
setTheme();

// The bar, and any way home, keep to the game that this page is showing.
addEventListener("click", ({ target }) => {
  const link = target.closest?.('.o6-nav a, .o6-neighbours a, a[href$="home.ipynb"], a[href$="index.html"]');
  const { game } = document.body.dataset;
  if (link && game && link.pathname !== location.pathname) link.hash = game;
});
