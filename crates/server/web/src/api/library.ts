// The routes of the games library. Wherever a collection's id goes, the secret of its link can go instead.

import { request, requestWith } from './http';
import type {
  Collection,
  CollectionChange,
  CollectionList,
  Exploration,
  GameDraft,
  GameFilter,
  LibraryGame,
  NewCollection,
  SavedGame,
  SaveGame,
  SearchRequest,
  SearchResult,
  WrittenPgn,
} from './protocol';

type Token = string | undefined;

/** A game of the library. */
export interface GameAddress {
  collection: string;
  number: number;
}

const collectionPath = (id: string) => `library/collections/${id}`;
const gamePath = ({ collection, number }: GameAddress) => `${collectionPath(collection)}/games/${number}`;

export const listCollections = (token: Token) => request<CollectionList>('library/collections', undefined, token);

export const createCollection = (collection: NewCollection, token: Token) =>
  request<Collection>('library/collections', collection, token);

export const fetchCollection = (id: string, token: Token) => request<Collection>(collectionPath(id), undefined, token);

export const changeCollection = (id: string, change: CollectionChange, token: Token) =>
  requestWith<Collection>('PATCH', collectionPath(id), change, token);

export const deleteCollection = (id: string, token: Token) =>
  requestWith('DELETE', collectionPath(id), undefined, token);

export const searchGames = (search: SearchRequest, token: Token) =>
  request<SearchResult>('library/search', search, token);

export const explore = (filter: GameFilter, token: Token) => request<Exploration>('library/explore', { filter }, token);

export const addGame = (collection: string, game: SaveGame, token: Token) =>
  request<SavedGame>(`${collectionPath(collection)}/games`, game, token);

export const fetchLibraryGame = (game: GameAddress, token: Token) =>
  request<LibraryGame>(gamePath(game), undefined, token);

export const replaceGame = (game: GameAddress, change: SaveGame, token: Token) =>
  requestWith<SavedGame>('PUT', gamePath(game), change, token);

export const deleteGame = (game: GameAddress, token: Token) => requestWith('DELETE', gamePath(game), undefined, token);

export const writePgn = (draft: GameDraft) => request<WrittenPgn>('pgn/write', draft);
