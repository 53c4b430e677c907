// The routes of "Your weaknesses".

import { request } from './http';
import type { Weakness, Weaknesses, WeaknessRequest, WeaknessSource } from './protocol';

/** It also queues the reviews that are missing. */
export const fetchWeaknesses = (source: WeaknessSource, token: string) =>
  request<Weaknesses>('me/weaknesses', source, token);

export const fetchWeakness = (row: WeaknessRequest, token: string) =>
  request<Weakness>('me/weaknesses/row', row, token);
