// The routes for exercises, analysis and reviews, which the first screen does not need.

import { request } from './http';
import type {
  Analysis,
  AnalysisRequest,
  Attempt,
  AttemptResult,
  DrillRequest,
  DrillResult,
  RetryRequest,
  RetryResult,
  ReviewRequest,
  ReviewResult,
} from './protocol';

export const checkAttempt = (attempt: Attempt) => request<AttemptResult>('exercise', attempt);

export const playDrill = (body: DrillRequest) => request<DrillResult>('drill', body);

export const fetchAnalysis = (body: AnalysisRequest) => request<Analysis>('analysis', body);

/** Who asks for a review. Unless they have chosen a rating, the server may compare the mistakes with their own. */
export interface ReviewReader {
  rating: number | null;
  token: string | undefined;
}

const ratingQuery = (rating: number | null): string => (rating ? `?rating=${rating}` : '');

/**
 * Both review requests are long polls: they answer when there is progress, and are repeated until the review is
 * final.
 */
export const fetchReview = (id: string, { rating, token }: ReviewReader) =>
  request<ReviewResult>(`games/${id}/review${ratingQuery(rating)}`, undefined, token);
export const fetchPgnReview = (body: ReviewRequest, { rating, token }: ReviewReader) =>
  request<ReviewResult>(`review${ratingQuery(rating)}`, body, token);

export const judgeRetry = (body: RetryRequest) => request<RetryResult>('retry', body);
