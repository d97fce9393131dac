import tailwind from "@tailwindcss/vite";
import toolfold from "toolfold/vite";

export default { plugins: [tailwind(), toolfold({ out: "grammar", locales: ["en", "zh", "ar"] })] };
