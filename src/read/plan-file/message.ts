import { PbfReader } from 'pbf';
import { damagedPlanFile } from '../refusals.ts';

const VARINT = 0;
const LENGTH_DELIMITED = 2;

const utf8 = new TextDecoder();

/** A protobuf message whose fields are asked for by number. An absent field reads as protobuf's default. */
export class Message {
  private readonly fields = new Map<number, (number | Uint8Array)[]>();

  constructor(bytes: Uint8Array = new Uint8Array()) {
    const reader = new PbfReader(bytes);
    reader.readFields((field) => {
      if (reader.type !== VARINT && reader.type !== LENGTH_DELIMITED) return;
      const values = this.fields.get(field) ?? [];
      values.push(reader.type === VARINT ? reader.readVarint() : reader.readBytes());
      this.fields.set(field, values);
    }, null);
    if (reader.pos !== bytes.length) throw damagedPlanFile();
  }

  has(field: number): boolean {
    return this.fields.has(field);
  }

  number(field: number): number {
    return this.fields.get(field)?.find((value) => typeof value === 'number') ?? 0;
  }

  allBytes(field: number): Uint8Array[] {
    return this.fields.get(field)?.filter((value) => typeof value !== 'number') ?? [];
  }

  text(field: number): string {
    return this.texts(field)[0] ?? '';
  }

  texts(field: number): string[] {
    return this.allBytes(field).map((bytes) => utf8.decode(bytes));
  }

  message(field: number): Message {
    return new Message(this.allBytes(field)[0]);
  }

  messages(field: number): Message[] {
    return this.allBytes(field).map((bytes) => new Message(bytes));
  }
}
