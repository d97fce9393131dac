import toolfold from "toolfold/vite";

export default { plugins: [toolfold({ out: "grammar", locales: ["en", "zh"] })] };
