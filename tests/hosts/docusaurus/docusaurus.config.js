import robotsPlayground from "robots-playground/remark";

export default {
  title: "Crawling",
  url: "https://docs.example",
  baseUrl: "/",
  favicon: "playground/favicon.svg",
  scripts: [{ src: "/playground/embed.js", type: "module" }],
  themes: ["@docusaurus/theme-classic"],
  plugins: [
    ["@docusaurus/plugin-content-docs", { routeBasePath: "/", remarkPlugins: [robotsPlayground] }],
  ],
};
