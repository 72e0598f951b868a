import { Neo4jError } from 'neo4j-driver';
import { StoreError } from '../store-error.js';

const UNREACHABLE = /^(ServiceUnavailable|SessionExpired|N\/A|ProtocolError|E[A-Z_]+)$/;

/** Turns a failure of the server or the network into a StoreError. Any other is a fault of ours, and is left as it is. */
export function explainError(error: unknown, server: string, database: string | undefined): unknown {
  if (!(error instanceof Neo4jError)) return error;
  const code: string = error.code;
  if (code.endsWith('.CredentialsExpired')) {
    return new StoreError('STORE_UNAUTHORIZED', `Neo4j at ${server} wants its first password changed.`);
  }
  if (code.endsWith('.Forbidden')) {
    return new StoreError('STORE_UNAUTHORIZED', `Neo4j at ${server} does not let this user do that: ${error.message}`);
  }
  if (code.includes('.Security.')) {
    const message = `Neo4j at ${server} refused the username or password. Check NEO4J_USERNAME and NEO4J_PASSWORD.`;
    return new StoreError('STORE_UNAUTHORIZED', message);
  }
  if (code.endsWith('.DatabaseNotFound')) {
    return new StoreError('STORE_EMPTY', `Neo4j at ${server} has no database named "${database}".`);
  }
  if (code.includes('.TransactionTimedOut')) {
    return new StoreError('STORE_TIMEOUT', `A query to Neo4j at ${server} ran past its time limit.`);
  }
  if (UNREACHABLE.test(code)) {
    return new StoreError('STORE_UNAVAILABLE', `Cannot reach Neo4j at ${server}: ${networkCause(error.message)}.`);
  }
  if (code.includes('.TransientError.') || code.endsWith('.Terminated')) {
    return new StoreError('STORE_UNAVAILABLE', `Neo4j at ${server} cannot answer just now (${code}).`);
  }
  return error;
}

/** The driver's own messages run to a paragraph, with the cause at the end. */
function networkCause(message: string): string {
  if (message.includes('ECONNREFUSED')) return 'nothing listens there';
  if (/ENOTFOUND|EAI_AGAIN/.test(message)) return 'the host is unknown';
  if (message.includes('responded HTTP')) return "that is an HTTP port, and Bolt's is usually 7687";
  if (/certificate/i.test(message)) return 'its certificate is not trusted (+ssc accepts a self-signed one)';
  return 'the connection failed. Check that it is running, and that the URI has +s if and only if it uses TLS';
}
