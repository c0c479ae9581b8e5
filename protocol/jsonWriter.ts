import { AbstractMessageWriter, type Message, type MessageWriter } from "vscode-jsonrpc";

/**
 * Posts messages to or from a worker as JSON would carry them. A structured clone ignores `toJSON` and refuses
 * functions, which would break the editor's own objects, such as its positions and settings.
 */
export class JsonMessageWriter extends AbstractMessageWriter implements MessageWriter {
  constructor(
    private readonly port: { postMessage(message: unknown): void },
    private readonly onEnd?: () => void,
  ) {
    super();
  }

  write(message: Message): Promise<void> {
    this.port.postMessage(JSON.parse(JSON.stringify(message)));
    return Promise.resolve();
  }

  end(): void {
    this.onEnd?.();
  }
}
