// embed.html: one widget, with the fragment as its state, that tells its parent how tall it is.

const widget = document.createElement("robots-playground");
const follow = (): void => widget.setAttribute("state", location.hash);
follow();
addEventListener("hashchange", follow);
document.querySelector(".without-scripts")?.replaceWith(widget);

new ResizeObserver(() => {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // Any site may embed this page, and the height is no secret.
  parent.postMessage({ type: "robots-playground:height", height }, "*");
}).observe(document.body);
