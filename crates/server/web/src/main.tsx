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
import { TakeSeat } from './screens/game/TakeSeatPage';
import { Home } from './screens/home/HomePage';
import { LESSON_IDS } from './screens/learn/course';
import { LearnPage } from './screens/learn/LearnPage';
import { LessonPage } from './screens/learn/LessonScreen';
import { RulesPage } from './screens/learn/RulesPage';
import { RetryPage } from './screens/mistakes/MistakesPage';
import { RecordPage } from './screens/pgn/PgnGamePage';
import { LibraryPage } from './screens/pgn/PgnListPage';
import { GameReview, RecordReview } from './screens/review/ReviewLoader';
import { LiveRegion } from './ui/announce';
import { followTheme } from './ui/theme';

function App() {
  const current = route.value;
  const lesson = LESSON_IDS.find((id) => current.screen === 'learn' && id === current.lesson);
  return (
    <>
      {current.screen === 'home' && <Home />}
      {current.screen === 'game' && <GamePage key={current.id} id={current.id} invite={current.invite} />}
      {current.screen === 'seat' && <TakeSeat id={current.id} tokens={current.tokens} />}
      {current.screen === 'computer' && <ComputerPage />}
      {current.screen === 'learn' && (lesson ? <LessonPage key={lesson} id={lesson} /> : <LearnPage />)}
      {current.screen === 'rules' && <RulesPage />}
      {current.screen === 'library' && <LibraryPage />}
      {current.screen === 'record' && <RecordPage key={current.number} number={current.number} />}
      {current.screen === 'review' && <GameReview key={current.id} id={current.id} />}
      {current.screen === 'record-review' && <RecordReview key={current.number} number={current.number} />}
      {current.screen === 'analysis' && <AnalysisPage />}
      {current.screen === 'retry' && <RetryPage />}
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
