import './compat';
import '@fontsource/fraunces/latin-600.css';
import './ui/theme.css';
import './ui/controls.css';
import './play/frame.css';
import './play/players.css';
import { render } from 'preact';
import { DropTarget } from './features/pgn/DropTarget';
import { language } from './i18n';
import { keepResendingMoves } from './play/resend';
import { route } from './routing/router';
import { AnalysisPage } from './screens/analysis/AnalysisPage';
import { ComputerPage } from './screens/computer/ComputerPage';
import { GamePage } from './screens/game/GamePage';
import { TakeSeatPage } from './screens/game/TakeSeatPage';
import { HomePage } from './screens/home/HomePage';
import { LESSON_IDS } from './screens/learn/course';
import { LearnPage } from './screens/learn/LearnPage';
import { LessonScreen } from './screens/learn/LessonScreen';
import { RulesPage } from './screens/learn/RulesPage';
import { MistakesPage } from './screens/mistakes/MistakesPage';
import { PgnGamePage } from './screens/pgn/PgnGamePage';
import { PgnListPage } from './screens/pgn/PgnListPage';
import { GameReviewPage, PgnReviewPage } from './screens/review/ReviewLoader';
import { LiveRegion } from './ui/announce';
import { followTheme } from './ui/theme';

function App() {
  const current = route.value;
  const lesson = LESSON_IDS.find((id) => current.screen === 'learn' && id === current.lesson);
  return (
    <>
      {current.screen === 'home' && <HomePage />}
      {current.screen === 'game' && <GamePage key={current.id} id={current.id} invite={current.invite} />}
      {current.screen === 'seat' && <TakeSeatPage id={current.id} tokens={current.tokens} />}
      {current.screen === 'computer' && <ComputerPage />}
      {current.screen === 'learn' && (lesson ? <LessonScreen key={lesson} id={lesson} /> : <LearnPage />)}
      {current.screen === 'rules' && <RulesPage />}
      {current.screen === 'library' && <PgnListPage />}
      {current.screen === 'record' && <PgnGamePage key={current.number} number={current.number} />}
      {current.screen === 'review' && <GameReviewPage key={current.id} id={current.id} />}
      {current.screen === 'record-review' && <PgnReviewPage key={current.number} number={current.number} />}
      {current.screen === 'analysis' && <AnalysisPage />}
      {current.screen === 'retry' && <MistakesPage />}
      {current.screen !== 'game' && <DropTarget />}
      <LiveRegion />
    </>
  );
}

document.documentElement.lang = language;
followTheme();
// A browser that is too old has had it removed.
const root = document.getElementById('app');
if (root) {
  render(<App />, root);
  void keepResendingMoves();
}
