import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { dismissNotice, useNoticeStore } from '../store/noticeStore';
import { IconButton } from '../ui/controls';
import { SeverityIcon } from '../ui/SeverityIcon';

const SUCCESS_SHOWN_MS = 4000;

export function NoticeCard(): ReactElement | null {
  const notice = useNoticeStore((state) => state.notice);
  useEffect(() => {
    if (notice?.severity !== 'success') return;
    const timer = setTimeout(dismissNotice, SUCCESS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  if (!notice) return null;
  return (
    <div className="notice" role="alert">
      <SeverityIcon severity={notice.severity} />
      <div>
        <strong>{notice.title}</strong>
        {notice.details?.map((detail, at) => (
          <p key={at}>{detail}</p>
        ))}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={dismissNotice} />
    </div>
  );
}
