// Starts Swagger UI from a file, because the site's policy allows no inline script.

/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

swaggerUi({
  url: "/api/v1/schema/",
  dom_id: "#api-docs",
  deepLinking: true,
  validatorUrl: null,
  // Colouring a replay's answer would freeze the tab.
  syntaxHighlight: false,
});
