import { test as base } from "../harness";
import { host } from "../harness/server";
import { Project } from "./install";

/** `publish` serves a folder of the project with no header of ours, and returns its address. */
export const test = base.extend<{ project: Project; publish: (folder: string) => Promise<string> }>(
  {
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads this pattern for fixtures.
    project: async ({}, use) => {
      const project = new Project();
      await use(project);
      project.remove();
    },

    publish: async ({ project, guard, page }, use) => {
      const servers = [];
      await use(async (folder) => {
        const server = await host(project.path(folder), "--plain");
        servers.push(server);
        guard.allowOrigin(server.url);
        return server.url;
      });
      // A page that is still loading would report the servers' going as an error.
      await page.close();
      for (const server of servers) server.stop();
    },
  },
);
