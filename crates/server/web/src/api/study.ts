// The routes for exercises, analysis and reviews, which the first screen does not need.

import { request } from './http';
import type {
  Analysis,
  AnalysisRequest,
  Attempt,
  AttemptResult,
  RetryRequest,
  RetryResult,
  ReviewRequest,
  ReviewResult,
} from './protocol';

export const checkAttempt = (attempt: Attempt) => request<AttemptResult>('exercise', attempt);

export const fetchAnalysis = (body: AnalysisRequest) => request<Analysis>('analysis', body);

/**
 * Both review requests are long polls: they answer when there is progress, and are repeated until the review is
 * final.
 */
export const fetchReview = (id: string) => request<ReviewResult>(`games/${id}/review`);
export const fetchPgnReview = (body: ReviewRequest) => request<ReviewResult>('review', body);

export const judgeRetry = (body: RetryRequest) => request<RetryResult>('retry', body);
