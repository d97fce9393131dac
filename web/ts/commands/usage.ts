export const USAGE = `usage: toolfold summary [FILE] [--format text|markdown|html|slack] [--json] [--per group|turn]
                        [--width N] [--fit end|smart] [--isolate]
       toolfold show [FILE] [--format text|markdown|html] [--full] [--lines N|all] [--max-bytes N]
                     [--width N] [--no-merge] [--plain] [--isolate]
         both take: [--from FORMAT] [--lang TAG] [--phrases DIR] [--style classic|precise] [--names N]
                    [--time] [--reveal] [--color auto|always|never]
       toolfold compile DIR --out DIR [--locales en,zh] [--strict]
       toolfold phrases new TAG [--dir DIR]
       toolfold phrases import FILE [--dir DIR] [--goldens DIR]
       toolfold phrases check [DIR] [--strict]
       toolfold phrases sync [DIR]
       toolfold phrases confirm TAG [NAME...] [--dir DIR]
       toolfold phrases status [DIR]
       toolfold phrases preview [BUCKET...] [--phrases DIR] [--lang en,zh]
       toolfold phrases test GOLDENS [--phrases DIR] [--update]`;

/** The arguments are no command. */
export class UsageError extends Error {}
