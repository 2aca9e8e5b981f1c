declare module "saxen" {
  export class Parser {
    on(event: "openTag", handler: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: "closeTag" | "text" | "cdata", handler: (value: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
